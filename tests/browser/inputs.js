export const SUM = `
define i32 @sum(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done, !prof !0
body:
  %twice = call i32 @_Z5twicei(i32 %i)
  call void @log(i32 %twice)
  %next = add i32 %i, 1
  br label %loop
done:
  call void @log(i32 %n)
  ret i32 %i
}

define i32 @_Z5twicei(i32 %x) {
  %y = shl i32 %x, 1
  ret i32 %y
}

define void @alpha() {
first:
  br label %second
second:
  ret void
}

declare void @log(i32)

!0 = !{!"branch_weights", i32 97, i32 3}
`;

export const TOTAL_C = `int total(int n) {
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum += i * 3;
  return sum;
}
`;

export const repeat = (times, line) => Array.from({ length: times }, (_, i) => line(i)).join("\n");

/** Blocks b0, b1, ... in a chain, each of which may also leave for the block "fail". */
export function gotoFail(length) {
  const step = (i) => `b${i}:\n  br i1 %ok, label %b${i + 1}, label %fail`;
  return `define void @chain(i1 %ok) {
${repeat(length, step)}
b${length}:
  ret void
fail:
  unreachable
}
`;
}

export const define = (name, ...lines) =>
  `define i32 @${name}(i32 %0) {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;

/** What a log holds after a pass on the function f. */
export const dump = (pass, ...lines) =>
  `*** IR Dump After ${pass} on f ***\n${define("f", ...lines)}`;

export const moduleDump = (pass, ...functions) =>
  `*** IR Dump After ${pass} on [module] ***\n; ModuleID = 'm'\n${functions.join("\n")}`;

/** Two nested loops and a third, with a path that unwinds and a path that aborts. */
export const GUARDED = `
define void @guarded(i1 %ok) personality ptr null {
entry:
  br i1 %ok, label %outer, label %abort
abort:
  call void @report_that_the_argument_is_wrong_and_stop_the_program()
  unreachable
outer:
  br label %inner
inner:
  invoke void @work() to label %latch unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup
  br label %cleanup
cleanup:
  br i1 %ok, label %cleanup, label %rethrow
rethrow:
  resume { ptr, i32 } %caught
latch:
  br i1 %ok, label %inner, label %next
next:
  br i1 %ok, label %outer, label %done
done:
  ret void
}

declare void @work()
declare void @report_that_the_argument_is_wrong_and_stop_the_program()
`;
