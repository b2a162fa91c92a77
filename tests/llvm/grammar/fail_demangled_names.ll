; The two constructors of a class come to share one name.
void swap<int>(int&, int&) = comdat any

@std::cout = external global i8
@vtable for (anonymous namespace)::A = constant [2 x ptr] [ptr @A::~A(), ptr @non-virtual thunk to A::~A()]
@guard variable for f(int) const::n = global i64 0
@text = constant [8 x i8] c"@a::b(c\00"

declare void @A::A()(ptr)
declare void @A::A()(ptr) unnamed_addr #1
declare i1 @bool operator!=<int, char>(int, char)(i32, i8)
declare i1 @bool operator<<<int, char>(int, char)(i32, i8)
declare i1 @A::operator<(A const&) const &(ptr, ptr)
declare void @std::ostream& std::operator<< <std::char_traits<char> >(std::ostream&, char const*)(ptr, ptr)

define void @void swap<int>(int&, int&)(ptr %a, ptr %b) comdat {
  %seen = load atomic i8, ptr @guard variable for f(int) const::n acquire, align 8
  %less = call i1 @A::operator<(A const&) const &(ptr %a, ptr @std::cout)
  br i1 %less, label %A::operator->() [clone .exit], label %end
A::operator->() [clone .exit]:                    ; preds = %0
  br label %end
end:
  %p = phi ptr [ @f(int), %A::operator->() [clone .exit] ], [ null, %0 ]
  ret void
}

define void @main::{lambda(int)#1}::operator()(int) const(ptr %this, i32 %n) personality ptr @p {
  invoke void @decltype ((a)>(b)) name[abi:cxx11]<int>()()
          to label %ok unwind label %bad
ok:
  call void @<alloc[fd]::Vec<T> as core::Drop>::drop(ptr %this)
  ret void
bad:
  %e = landingpad { ptr, i32 } catch ptr @typeinfo for char const*
  %slip = add i32 %n
  ret void
}
;; @"void swap<int>(int&, int&)": 0 -> "A::operator->() [clone .exit]"[true] end[false] | "A::operator->() [clone .exit]" -> end | end
;; @"main::{lambda(int)#1}::operator()(int) const": 0 -> ok bad[unwind] | ok | bad
;; 2:1: error: the names in this IR were demangled, and LLVM takes such a name only in quotes; use the text from before c++filt, or turn off 'Demangle identifiers' in Compiler Explorer
;; 35:21: error: expected ',' after '%n'
