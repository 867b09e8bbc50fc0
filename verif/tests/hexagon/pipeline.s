// One example of each path through the core's pipeline, back to back. Lockstep judges every packet,
// and without wait states the datasheet judges its cycles.
        r16 = ##0x40000
        r29 = ##0x50000
        r1:0 = combine(#5, #7)

// Forwarding from execute and from writeback, but never within a packet.
        { r0 = add(r0, r1); r1 = sub(r0, r1) }
        { r2 = add(r0, r1); r3 = mpyi(r0, r1) }
        { r5:4 = add(r3:2, r1:0); r1 = r3 }
        { r6 = r5; r5 = #1; r7 = r4; r8 = r5 }

// A new base is forwarded at once, and a loaded value waits. Only its own half of a pair does.
        memd(r16++#8) = r5:4
        r2 = memw(r16++#-8)
        r3 = memw(r16++#4)
        r9 = add(r2, r16)
        r5:4 = add(r3:2, r3:2)

// New values, from a load and from a product.
        { r10 = memw(r16+#-4); memw(r16+#4) = r10.new }
        { r11 = mpyi(r10, r10); if (cmp.gtu(r11.new, #0)) jump:t 1f }
        r11 = #-1
1:
// Two stores to one doubleword, and a load of some bytes of a store in its packet.
        { memw(r16+#4) = r11; memb(r16+#5) = r1 }
        { memh(r16+#6) = r9; r12 = memw(r16+#4) }:mem_noshuf
        memh(r16+#6) += r12
        r14 = memw(r16+#4)

// Predicates are forwarded to the next packet, and are new only where it says so.
        p0 = cmp.eq(r0, r0)
        { if (p0) r17 = #1; if (!p0.new) r18 = #2; p0 = cmp.gt(r0, r0) }
        { p1 = not(p0); r19 = p0 }
        r20 = p3:0

// Control registers, in the packet after their write.
        r21 = #8
        m0 = r21
        r22 = memw(r16++m0)
        r0 = ##0x7fffffff
        r23 = add(pc, #4)
        r0 = add(r0, r0):sat
        r24 = usr

// A result that takes several cycles, and one that a jump cancels.
        r0 = convert_w2sf(r21)
        { r1 = sfmpy(r0, r0); jump 2f }
        r1 = sfadd(r0, r0)
2:      r1 = sfsub(r1, r0)

// Of two jumps the first wins, so the call does not link.
        { if (p1) jump 3f; call leaf }
3:      call leaf

// A pipelined loop inside another.
        loop1(4f, #2)
4:      p3 = sp1loop0(5f, #3)
5:      { if (p3) r25 = add(r25, r26); r26 = add(r26, #1) }:endloop0:endloop1

// Four beats for a line, with a load right behind them.
        dczeroa(r16)
        r0 = memw(r16+#0)

        r6 = #93
        trap0(#1)

leaf:   allocframe(#16)
        { r27 = r30; dealloc_return }
