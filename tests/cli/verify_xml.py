"""Checks a JUnit report's structure or an SVG's form, and prints its names as JSON."""

import json
import sys
import xml.etree.ElementTree as tree

root = tree.parse(sys.argv[1]).getroot()
if root.tag == "{http://www.w3.org/2000/svg}svg":
    print(json.dumps([root[0].text]))
    sys.exit()

assert root.tag == "testsuites"
for suite in [root, *root]:
    for count, tag in [("tests", "testcase"), ("failures", "failure"), ("errors", "error")]:
        assert int(suite.get(count)) == len(list(suite.iter(tag))), (suite.get("name"), count)
for suite in root:
    assert suite.tag == "testsuite" and {child.tag for child in suite} <= {"properties", "testcase"}
for case in root.iter("testcase"):
    assert case.get("name") and case.get("classname") and float(case.get("time")) >= 0
    assert {child.tag for child in case} <= {"failure", "error", "skipped", "system-out"}
    assert len(case.findall("failure")) <= 1
print(json.dumps([suite.get("name") for suite in root]))
