<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nextest-run" tests="4" failures="2" errors="0" uuid="1467ca1e-1b6d-49a8-8830-96cec34f20ca" timestamp="2027-01-02T10:00:19.576+00:00" time="0.108">
    <testsuite name="shop" tests="3" disabled="0" errors="0" failures="1">
        <testcase name="discount::large_order" classname="shop" timestamp="2027-01-02T10:00:19.576+00:00" time="0.005">
        </testcase>
        <testcase name="discount::small_order" classname="shop" timestamp="2027-01-02T10:00:19.582+00:00" time="0.095">
            <failure message="thread &apos;discount::small_order&apos; (11021) panicked at src/lib.rs:5:81" type="test failure with exit code 101">thread &apos;discount::small_order&apos; (11021) panicked at src/lib.rs:5:81:
wanted 90
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: shop::discount::small_order
   3: shop::discount::small_order::{{closure}}
   4: core::ops::function::FnOnce::call_once
   5: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.</failure>
            <system-out>
running 1 test
test discount::small_order ... FAILED

failures:

failures:
    discount::small_order

test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 3 filtered out; finished in 0.09s

</system-out>
            <system-err>
thread &apos;discount::small_order&apos; (11021) panicked at src/lib.rs:5:81:
wanted 90
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: shop::discount::small_order
   3: shop::discount::small_order::{{closure}}
   4: core::ops::function::FnOnce::call_once
   5: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
</system-err>
        </testcase>
        <testcase name="discount::refuses" classname="shop" timestamp="2027-01-02T10:00:19.576+00:00" time="0.106">
        </testcase>
    </testsuite>
    <testsuite name="shop::crash" tests="1" disabled="0" errors="0" failures="1">
        <testcase name="aborts" classname="shop::crash" timestamp="2027-01-02T10:00:19.679+00:00" time="0.005">
            <failure message="process aborted with signal 6 (SIGABRT)" type="test abort">process aborted with signal 6 (SIGABRT)</failure>
            <system-out>
running 1 test
</system-out>
            <system-err></system-err>
        </testcase>
    </testsuite>
</testsuites>
