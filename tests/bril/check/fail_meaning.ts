const limit = 3n;
limit = 4n;
let x = limit + 1;
if (limit) console.log(y);
{ console.log(x); let x = 1n; }
let z: string = 1n;
let x = 2n;
break;
function f(a, b: bigint) { return b + limit; }
function g(): bigint { function h() {} return; }
function g() {}
let w = f(1n);
let nothing = console.log(true < false);
Math.abs(1n);
let p = mem.alloc(1n);
let big = 9223372036854775808n;
let u; u + 1n = 2n; -u;
function k() { return 1n }
;; 2:1: error: 'limit' is a constant; declare it with 'let'
;; 3:15: error: '+' cannot mix a bigint with a number; a bigint ends in n, as in 1n
;; 4:5: error: this is a bigint, where a boolean is needed; compare it with something
;; 4:24: error: 'y' is not declared
;; 5:15: error: 'x' is used before its declaration
;; 6:8: error: Bril has no type for 'string'; use bigint, number, boolean or Pointer<T>
;; 7:5: error: 'x' is declared twice in one scope
;; 8:1: error: 'break' is in no loop
;; 9:12: error: a parameter needs a type, as in 'a: bigint'
;; 9:39: error: 'limit' belongs to the top level, and Bril has no globals; pass it as an argument
;; 10:33: error: a function must be declared at the top level
;; 10:40: error: this function must return a bigint
;; 11:10: error: function 'g' is defined twice
;; 10:10: note: first defined here
;; 12:9: error: 'f' takes 2 arguments, not 1
;; 13:15: error: this call gives no value
;; 13:32: error: '<' does not apply to a boolean
;; 14:1: error: 'Math.abs' is not built in; console.log is, and so are mem.alloc, free, load, store and ptradd
;; 15:9: error: say what to allocate, as in mem.alloc<bigint>(n)
;; 16:11: error: this does not fit in Bril's 64 bits
;; 17:8: error: '=' needs a variable
;; 17:22: error: 'u' has neither a type nor a value yet
;; 18:16: error: to return a value, the function needs ': bigint' after its parameters
