define i32 @f(i32 %0) {
-  %2 = mul i32 %0, 3
-  %3 = add i32 %0, 1
-  %4 = xor i32 %3, %2
-  ret i32 %4
+  %2 = add i32 %0, 1
+  %3 = xor i32 %2, %0
+  ret i32 %3
}
;; ~ changed function f: 1 block, 4 -> 3 instructions
;; ~   block 1
;; -     %2~old = mul i32 %0, 3
;;       %2 = add i32 %0, 1
;; -     %3 = xor i32 %2, %2~old
;; +     %3 = xor i32 %2, %0
;;       ret i32 %3
