# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 72119b2a31332d3b
  step 2: d61357e07db6b8e1
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My printer has a 0.4 mm nozzle., reported: false}
        memories:
          - {id: m1, text: My printer has a 0.4 mm nozzle.}
      - step: 2
        memories:
          - {id: m1, text: My printer has a 0.4 mm nozzle.}
    elapsed: [0.94, 0.14]
