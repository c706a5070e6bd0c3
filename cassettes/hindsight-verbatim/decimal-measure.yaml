# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 72119b2a31332d3b
  step 2: d61357e07db6b8e1
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'user: My printer has a 0.4 mm nozzle.', reported: false}
        memories:
          - {id: m1, text: 'user: My printer has a 0.4 mm nozzle.'}
      - step: 2
        memories:
          - {id: m1, text: 'user: My printer has a 0.4 mm nozzle.', score: 1.1}
    elapsed: [4.74, 0.64]
