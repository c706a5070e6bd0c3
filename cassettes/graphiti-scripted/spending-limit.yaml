# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 9938df4cb21d15d7
  step 2: a454ec855b245f3d
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My hotel budget is at most 180 euros a night., reported: false}
        memories:
          - {id: m1, text: My hotel budget is at most 180 euros a night.}
      - step: 2
        memories:
          - {id: m1, text: My hotel budget is at most 180 euros a night.}
    elapsed: [0.86, 0.17]
