version: 1
description: Writes that come at the same time are all kept.
steps:
  - list: all
  - parallel:
      - seed: [Crate 1 holds ink.]
      - seed: [Crate 2 holds paper.]
      - seed: [Crate 3 holds type.]
      - seed: [Crate 4 holds twine.]
      - seed: [Crate 5 holds glue.]
      - seed: [Crate 6 holds rollers.]
  - {list: all, must_include: [ink, paper, type, twine, glue, rollers]}
pending:
  - {kind: phantom, reason: "Each write saves the file as it read it, over the others' (modelcontextprotocol/servers#1819)."}
  - {kind: missing, reason: "The writes that were saved over are lost."}
