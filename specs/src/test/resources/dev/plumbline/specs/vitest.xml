<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="5" failures="2" errors="0" time="0.005515855">
    <testsuite name="broken.test.js" timestamp="2027-01-02T10:01:08.260Z" tests="1" failures="1" errors="0" skipped="0" time="0">
        <testcase classname="broken.test.js" name="broken.test.js" time="0">
            <failure message="Cannot find module &apos;./nope&apos; imported from &apos;/project/broken.test.js&apos;" type="Error">
Error: Cannot find module &apos;./nope&apos; imported from &apos;/project/broken.test.js&apos;
 ❯ broken.test.js:1:1

⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯
Serialized Error: { code: &apos;ERR_MODULE_NOT_FOUND&apos; }
Caused by: Caused by: Error: Failed to load url ./nope (resolved id: ./nope) in /project/broken.test.js. Does the file exist?
 ❯ loadAndTransform node_modules/vite/dist/node/chunks/config.js:22907:33
            </failure>
        </testcase>
    </testsuite>
    <testsuite name="cart.test.js" timestamp="2027-01-02T10:01:08.263Z" tests="4" failures="1" errors="0" skipped="2" time="0.005515855">
        <testcase classname="cart.test.js" name="cart &gt; discount &gt; large order" time="0.000818642">
        </testcase>
        <testcase classname="cart.test.js" name="cart &gt; discount &gt; small order" time="0.003493098">
            <failure message="wanted 90" type="Error">
Error: wanted 90
 ❯ cart.test.js:2:100
            </failure>
        </testcase>
        <testcase classname="cart.test.js" name="cart &gt; discount &gt; later" time="0">
            <skipped/>
        </testcase>
        <testcase classname="cart.test.js" name="some day" time="0">
            <skipped/>
        </testcase>
    </testsuite>
</testsuites>
