#include "verif/regress/test_record.hpp"

#include <fmt/format.h>

#include "verif/cases/json_lines.hpp"
#include "verif/cases/vector_file.hpp"

namespace assay {
namespace {

Json failure_json(const Failure& failure) {
  Json differences = Json::array();
  for (const Difference& one : failure.differences) {
    differences.push_back({one.in, one.where, one.model, one.rtl, one.rtl_wrote, one.model_wrote});
  }
  return {{"kind", failure.kind},
          {"headline", failure.headline},
          {"detail", failure.detail},
          {"agreed", failure.agreed},
          {"instruction", failure.instruction != nullptr ? failure.instruction->name : ""},
          {"differences", std::move(differences)}};
}

Failure parse_failure(const Isa& isa, const Json& object) {
  Failure failure{object.at("kind"), object.at("headline"), object.at("detail"),
                  object.at("agreed"),
                  isa.find_instruction(object.at("instruction").get<std::string>())};
  for (const Json& one : object.at("differences")) {
    failure.differences.push_back(
        {one.at(0), one.at(1), one.at(2), one.at(3), one.at(4), one.at(5)});
  }
  return failure;
}

Json finding_json(const Finding& finding) {
  const Diagnosis& diagnosis = finding.diagnosis;
  Json object{{"failure", failure_json(finding.failure)},
              {"cause", diagnosis.cause},
              {"trigger", diagnosis.trigger},
              {"listing", diagnosis.listing},
              {"suspect", diagnosis.suspect}};
  if (finding.repro) {
    object["repro"] = vector_line(finding.repro->test);
    object["repro_failure"] = failure_json(finding.repro->failure);
  }
  return object;
}

Finding parse_finding(const Isa& isa, const Json& object) {
  Finding finding{
      parse_failure(isa, object.at("failure")),
      {object.at("cause"), object.at("trigger"), object.at("listing"), object.at("suspect")}};
  if (object.contains("repro")) {
    finding.repro = Repro{parse_vector(object.at("repro").get<std::string>()),
                          parse_failure(isa, object.at("repro_failure"))};
  }
  return finding;
}

}  // namespace

std::string record_line(const TestRecord& record) {
  const TestResult& result = record.result;
  Json hits = Json::array();
  for (const auto& [bin, step] : record.coverage.hits) hits.push_back({bin, step});
  Json object{{"core", record.core},     {"test", result.name},
              {"status", result.status}, {"instructions", result.instructions},
              {"cycles", result.cycles}, {"seconds", result.seconds},
              {"hits", std::move(hits)}, {"unreachable", record.coverage.unreachable}};
  if (result.finding) object["finding"] = finding_json(*result.finding);
  return to_line(object);
}

TestRecord parse_record(std::string_view line) {
  try {
    const Json object = Json::parse(line);
    TestRecord record{object.at("core"),
                      {.name = object.at("test"),
                       .status = object.at("status"),
                       .instructions = object.at("instructions"),
                       .cycles = object.at("cycles"),
                       .seconds = object.at("seconds")},
                      {.unreachable = object.at("unreachable")}};
    for (const Json& hit : object.at("hits"))
      record.coverage.hits.push_back({hit.at(0), hit.at(1)});
    if (record.result.status > TestResult::Status::kFailed) throw InputError("an unknown status");
    if (record.result.status == TestResult::Status::kFailed) {
      const Isa& isa = find_core(nullptr, record.core).isa();
      record.result.finding = std::make_unique<Finding>(parse_finding(isa, object.at("finding")));
    }
    return record;
  } catch (const Json::exception& error) {
    throw InputError(fmt::format("this is not the record of a test: {:.200}", error.what()));
  }
}

}  // namespace assay
