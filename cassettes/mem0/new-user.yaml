# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0
fingerprint:
  the adapter: db40bb4306886fe7
  the adapter's options: 28a204e01a78fb43
  the watch file pipeline/mem0.yaml: 182644c55ea89faf
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 44e87eba1b3ff991
  step 2: 66d304c2400202a0
  step 3: 45a70ede0f99d997
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: User owns a hurdy-gurdy}
        memories:
          - {id: m1, text: User owns a hurdy-gurdy}
      - step: 2
        memories:
          - {id: m1, text: User owns a hurdy-gurdy, score: 0.3548}
      - step: 3
        memories: []
    elapsed: [18.23, 0.01, 0.04]
