declare i32 @personality(...)
declare void @g()

define void @switches(i32 %x, ptr %to) {
entry:
  switch i32 %x, label %none [ i32 1, label %jump
                               i32 -2, label %jump  i32 3, label %end ]
none:
  switch i1 true, label %end []
jump:
  indirectbr ptr %to, [label %end, label %nowhere, label %end]
nowhere:
  indirectbr ptr blockaddress(@switches, %end), []
end:
  unreachable, !tag !{}
}

define void @funclets() personality ptr @personality {
entry:
  invoke void @g() to label %done unwind label %inner
inner:
  %s = catchswitch within none [label %first, label %second] unwind label %clean
first:
  %a = catchpad within %s [ptr null, i32 64]
  call void @g() [ "funclet"(token %a) ]
  catchret from %a to label %done
second:
  %b = catchpad within %s []
  unreachable
clean:
  %c = cleanuppad within none []
  cleanupret from %c unwind label %outer
outer:
  %t = catchswitch within none [label %last] unwind to caller
last:
  %d = catchpad within %t []
  invoke void @g() [ "funclet"(token %d) ] to label %stop unwind label %leave
leave:
  %e = cleanuppad within %d []
  cleanupret from %e unwind to caller
stop:
  unreachable
done:
  ret void
}

define void @pads() personality ptr @personality {
entry:
  invoke fastcc void asm sideeffect unwind "nop", ""() cold
          to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup catch ptr null filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %e
done:
  ret void
}
;; @switches: entry -> none[default] jump[1] jump[-2] end[3] | none -> end[default] | jump -> end[abnormal] nowhere[abnormal] end[abnormal] | nowhere | end
;; @funclets: entry -> done inner[unwind] | inner -> clean[unwind] first second | first -> done | second | clean -> outer[unwind] | outer -> last | last -> stop leave[unwind] | leave | stop | done
;; @pads: entry -> done pad[unwind] | pad | done
