// One example of each path through the vector coprocessor, at either length. Lockstep judges every
// packet, and without wait states the datasheet judges its cycles.
        r16 = ##0x40000
        r17 = ##0x50003
        r0 = ##0x01234567
        { r1 = #5; r2 = #0x3f; p0 = cmp.eq(r0, r0) }
        m0 = r2

// Lanes that all differ.
        q0 = not(q0)
        v0.b = prefixsum(q0)
        { v1.w = vmpyi(v0.w, r0.h); v2.h = prefixsum(q0) }

// Four results at once, each from the old registers.
        { v1 = v0; v0 = v1; q1 = vcmp.gt(v0.b, v1.b); v3.w = vadd(v0.w, v1.w, q0):carry }

// A pair in two passes, a table in a pass before them, and a reversed pair.
        v5:4.h = vmpy(v0.ub, v1.b)
        { v7:6 = vshuff(v5, v4, r1); v5:4.h += vtmpy(v5:4.b, r0.b) }
        v8:9.w = vadd(v7:6.w, v4:5.w)
        { v10 = vdelta(v8, v0); v11.h = vasr(v9.w, v8.w, r1):rnd:sat }

// A scalar that is new from the packet before, and scalars that go to the packet after.
        r3 = add(r0, r1)
        { v12 = vror(v10, r3); vmem(r16++#1) = v12.new }
        r4 = add(r16, #0)
        r5 = vextract(v12, r1)
        r6 = add(r5, r4)

// The load runs first, and the store last, after a scalar store to the same bytes.
        { v14.w = vadd(v13.w, v0.w); v13.cur = vmem(r16+#-1); vmem(r16+#0) = v13 }
        { v15 = vxor(v0, v1); v0.tmp = vmem(r16++#0); vmem(r4+#1) = v15.new }
        { memw(r4+#4) = r0; vmem(r16+#0) = v14 }
        r7 = memw(r16+#4)
        if (q1) vmem(r16+#0) = v11
        { if (!p0) v16.cur = vmem(r16++#1); v17 = vor(v16, v1) }
        vmemu(r17+#0) = v10
        v18 = vmemu(r17++m0)

// Offsets that are misaligned, that collide, and that leave the region.
        r8 = ##0x007f007f
        { v19 = vsplat(r8); v20.h = vlsr(v2.h, v16.h) }
        v21 = vand(v10, v19)
        vscatter(r16, m0, v21.h).h = v11
        vscatter(r16, m0, v21.h).h += v8
        v22.uw = vlsr(v21.uw, r1)
        if (q1) vscatter(r16, m0, v22.w).w = v9
        { if (q1) vtmp.h = vgather(r16, m0, v21.h).h; vmem(r4+#2) = vtmp.new }
        v23 = vmem(r4+#2)
