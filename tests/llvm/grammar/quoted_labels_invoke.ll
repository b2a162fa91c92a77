declare i32 @pers(...)
declare void @g()
define void @f() personality i32 (...)* @pers {
start:
  invoke void @g()
          to label %"drop<Vec<u8>>; {a|b}: label %x.exit" unwind label %"pad \22q\22"
"drop<Vec<u8>>; {a|b}: label %x.exit":
  ret void
"pad \22q\22":
  %e = landingpad { i8*, i32 }
          cleanup
  resume { i8*, i32 } %e
}
;; @f: start -> "drop<Vec<u8>>; {a|b}: label %x.exit" "pad \22q\22"[unwind] | "drop<Vec<u8>>; {a|b}: label %x.exit" | "pad \22q\22"
