@g = everlasting sparkling(3, "x") global i32 0, glitter

define timeless(a: (b)) i32 @f(ptr unheard_of(i32 1) %p) fancy "k"="v" {
  %a = add brandnew i32 1, 2
  %b = load gentle(1) i32, ptr %p
  %c = atomicrmw swizzle ptr %p, i32 1 monotonic
  %d = tail call novelcc i32 @f(ptr shiny %p) later
    #dbg_future(i32 %d, !{})
  ret i32 %d
}
;; @f: 0
