if (true) { let v2 = 1n; }
function restart() {}
if (false) { let v2 = 2.5; }
;; @main {
;;   v1: bool = const true;
;;   br v1 .then.0 .else.0;
;; .then.0:
;;   v3: int = const 1;
;;   v2: int = id v3;
;;   jmp .endif.0;
;; .else.0:
;; .endif.0:
;;   v4: bool = const false;
;;   br v4 .then.1 .else.1;
;; .then.1:
;;   v5: float = const 2.5;
;;   v2.1: float = id v5;
;;   jmp .endif.1;
;; .else.1:
;; .endif.1:
;; }
;; @restart {
;; }
