assay_add_proofs(gcn BINDS gcn_forwarding.sv gcn_lemmas.sv)
