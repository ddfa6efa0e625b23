// Holds the SARIF against its schema, which comes from npm as the browser tests' tools do.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import Ajv from "ajv";
import { doxdiff, sketch } from "./support.js";

const require = createRequire(import.meta.url);
const validate = new Ajv({ schemaId: "auto", format: "full" })
  .addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"))
  .compile(require("@microsoft/sarif-matcher-utils/lib/schemas/sarif-2.1.0-rtm.5.json"));

for (const part of ["html", "xml", "maps"]) {
  test(`the SARIF of ${part} fits the schema`, () => {
    const log = JSON.parse(doxdiff([...sketch(part), "--all", "--format", "sarif"]));
    assert.ok(validate(log), JSON.stringify(validate.errors));
    log.runs[0].results[0].level = "fatal";
    assert.ok(!validate(log));
  });
}
