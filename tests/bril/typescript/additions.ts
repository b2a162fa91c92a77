let i = -1n
while (i != 3n && true) { i++; if (false) continue; else break }
;; @main {
;;   v0: int = const -1;
;;   i: int = id v0;
;; .while.cond.1:
;;   v3: int = id i;
;;   v4: int = const 3;
;;   v5: bool = eq v3 v4;
;;   v6: bool = not v5;
;;   v7: bool = id v6;
;;   br v7 .and.right.2 .and.end.2;
;; .and.right.2:
;;   v8: bool = const true;
;;   v7: bool = id v8;
;; .and.end.2:
;;   br v7 .while.body.1 .while.end.1;
;; .while.body.1:
;;   v9: int = id i;
;;   v10: int = const 1;
;;   v11: int = add v9 v10;
;;   i: int = id v11;
;;   v13: bool = const false;
;;   br v13 .then.12 .else.12;
;; .then.12:
;;   jmp .while.cond.1;
;; .else.12:
;;   jmp .while.end.1;
;; .while.end.1:
;; }
