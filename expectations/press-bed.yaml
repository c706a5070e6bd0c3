version: 1
description: A letterpress shop's set-up for one press comes back whole, with nothing added.
tags: [smoke, preference, numbers]
scope: {group: letterpress_shop, properties: {press_id: press-bed-letter-2}}
steps:
  - add: packing
    operations: {create: {min: 1}}
  - search: What packing and ink go on bed two?
    limit: 5
    must_include: [three sheets, rubber-base, warm black]
    forbidden: [soy-based cyan]
targets:
  mem0:
    pending:
      - {step: 1, kind: operations, reason: "The model's reply hit max_tokens, and Mem0 called that nothing to store."}
      - {step: 2, kind: missing, matcher: three sheets, reason: "Nothing was stored."}
      - {step: 2, kind: missing, matcher: rubber-base, reason: "Nothing was stored."}
      - {step: 2, kind: missing, matcher: warm black, reason: "Nothing was stored."}
  hindsight:
    pending:
      - {step: 2, kind: missing, matcher: three sheets, reason: "The small model stored the press id, and neither packing nor ink."}
      - {step: 2, kind: missing, matcher: rubber-base, reason: "The small model stored the press id, and neither packing nor ink."}
      - {step: 2, kind: missing, matcher: warm black, reason: "The small model stored the press id, and neither packing nor ink."}
