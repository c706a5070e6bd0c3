# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: langgraph
fingerprint:
  the adapter: e02d0f00c5003215
  the adapter's options: b2a74992992d6774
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
        memories:
          - {id: m1, text: My hotel budget is at most 180 euros a night.}
      - step: 2
        memories:
          - {id: m1, text: My hotel budget is at most 180 euros a night., score: 0.6963}
    elapsed: [0.58, 0.11]
