version: 1
description: A new packing count replaces the old one, and the ink stays.
transcript: press-bed
tags: [correction, numbers]
scope: {group: letterpress_shop, properties: {press_id: press-bed-letter-2}}
steps:
  - add: packing
  - add: correction
    operations: {update_or_delete: {min: 1}}
  - search: What packing and ink go on bed two?
    limit: 5
    must_include: [rubber-base, warm black]
    corrected: {from: three sheets, to: four sheets}
targets:
  mem0:
    pending:
      - {step: 2, kind: operations, reason: "Mem0 only adds."}
      - {step: 3, kind: missing, matcher: rubber-base, reason: "The first add stored nothing, so the ink is lost."}
      - {step: 3, kind: missing, matcher: warm black, reason: "The first add stored nothing, so the ink is lost."}
  hindsight:
    pending:
      - {step: 2, kind: operations, reason: "Hindsight adds facts and replaces none."}
      - {step: 3, kind: missing, matcher: four sheets, reason: "The small model stored neither packing nor ink."}
      - {step: 3, kind: missing, matcher: rubber-base, reason: "The small model stored neither packing nor ink."}
      - {step: 3, kind: missing, matcher: warm black, reason: "The small model stored neither packing nor ink."}
  hindsight-verbatim: &verbatim
    pending:
      - {step: 2, kind: operations, reason: "Text that is stored as it is replaces nothing."}
      - {step: 3, kind: stale, reason: "The old count is still current."}
  mem0-verbatim: *verbatim
  mem0-server: *verbatim
  pgvector: *verbatim
  langgraph: *verbatim
  graphiti-scripted: *verbatim
