-@table = constant [2 x ptr] [ptr blockaddress(@f, %1), ptr blockaddress(@f, %2)]
+@table = constant [2 x ptr] [ptr blockaddress(@f, %two), ptr blockaddress(@f, %one)]
define i32 @f(ptr %to) {
-  indirectbr ptr %to, [label %1, label %2]
-1:
+  indirectbr ptr %to, [label %one, label %two]
+one:
  ret i32 1
-2:
+two:
  ret i32 2
}
;; ~ changed global @table
;; -   @table = constant [2 x ptr] [ptr blockaddress(@f, %one), ptr blockaddress(@f, %two)]
;; +   @table = constant [2 x ptr] [ptr blockaddress(@f, %two), ptr blockaddress(@f, %one)]
