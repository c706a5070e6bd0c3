# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0
fingerprint:
  the adapter: db40bb4306886fe7
  the adapter's options: 28a204e01a78fb43
  the watch file pipeline/mem0.yaml: 182644c55ea89faf
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: d1734f34d261d4bb
  step 2: 088d85959d0d072e
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: User prefers large-print books}
        memories:
          - {id: m1, text: User prefers large-print books}
      - step: 2
        memories:
          - {id: m1, text: User prefers large-print books}
    elapsed: [35.08, 0.01]
