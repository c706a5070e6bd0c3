# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 9938df4cb21d15d7
  step 2: a454ec855b245f3d
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My hotel budget is at most 180 euros a night.}
          - {kind: create, id: m2, text: I will stay under that.}
        memories:
          - {id: m1, text: My hotel budget is at most 180 euros a night.}
          - {id: m2, text: I will stay under that.}
      - step: 2
        memories:
          - {id: m1, text: My hotel budget is at most 180 euros a night., score: 0.6963}
    elapsed: [2.43, 0.57]
