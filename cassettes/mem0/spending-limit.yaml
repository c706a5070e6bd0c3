# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0
fingerprint:
  the adapter: db40bb4306886fe7
  the adapter's options: 28a204e01a78fb43
  the watch file pipeline/mem0.yaml: 182644c55ea89faf
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 9938df4cb21d15d7
  step 2: a454ec855b245f3d
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My hotel budget is at most 180 euros a night. I will stay under that.}
        memories:
          - {id: m1, text: My hotel budget is at most 180 euros a night. I will stay under that.}
      - step: 2
        memories:
          - {id: m1, text: My hotel budget is at most 180 euros a night. I will stay under that., score: 0.644}
    elapsed: [26.73, 0.02]
