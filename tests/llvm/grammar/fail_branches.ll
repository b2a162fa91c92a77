define void @f(i1 %c, i32 %x) {
entry:
  br i1 %c label %a, label %b
a:
  br %b
b:
  br i1 %c, %c1, %d
c1:
  br label for.end
d:
  br label %e, label %a
e:
  switch i32 %x, label %a [
    i32 1, label %b,
    i32 2, label %d
  ]
for.end:
  ret
}
;; @f: entry -> a b | a -> b | b -> c1 d | c1 -> for.end | d -> e a | e -> a b d | for.end
;; 3:11: error: expected ',' before 'label'
;; 5:6: error: expected 'label' before '%b'
;; 7:13: error: expected 'label' before '%c1'
;; 9:12: error: expected a local name, such as %x, found 'for.end'; did you mean '%for.end'?
;; 11:6: error: a branch to two labels needs a condition first, as in 'br i1 %c, label ...'
;; 14:20: error: the cases of a switch have no commas between them
;; 18:6: error: expected a type or 'void' after 'ret'
