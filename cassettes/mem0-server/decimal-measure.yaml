# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 72119b2a31332d3b
  step 2: d61357e07db6b8e1
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My printer has a 0.4 mm nozzle.}
        memories:
          - {id: m1, text: My printer has a 0.4 mm nozzle.}
      - step: 2
        memories:
          - {id: m1, text: My printer has a 0.4 mm nozzle., score: 0.7501}
    elapsed: [3.96, 0.52]
