# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0
fingerprint:
  the adapter: db40bb4306886fe7
  the adapter's options: 28a204e01a78fb43
  the watch file pipeline/mem0.yaml: 182644c55ea89faf
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: a7a80c9e6d0259d4
  step 2: 46bafa74a78a046a
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'User is allergic to shellfish. Can you suggest something for dinner?'}
          - {kind: create, id: m2, text: Assistant suggests a mushroom risotto for dinner}
        memories:
          - {id: m1, text: 'User is allergic to shellfish. Can you suggest something for dinner?'}
          - {id: m2, text: Assistant suggests a mushroom risotto for dinner}
      - step: 2
        memories:
          - {id: m1, text: 'User is allergic to shellfish. Can you suggest something for dinner?', score: 0.4603}
          - {id: m2, text: Assistant suggests a mushroom risotto for dinner, score: 0.3173}
    elapsed: [41.26, 0.02]
