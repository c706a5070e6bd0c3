# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0
fingerprint:
  the adapter: db40bb4306886fe7
  the adapter's options: 28a204e01a78fb43
  the watch file pipeline/mem0.yaml: 182644c55ea89faf
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: b6e27829b87dd654
  step 2: 368c09e979cfc929
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: User has a folding wheelchair and requires assistance with mobility}
          - {kind: create, id: m2, text: 'User is planning a trip and would like assistance with planning accommodations, transportation, and activities that are wheelchair accessible'}
        memories:
          - {id: m1, text: User has a folding wheelchair and requires assistance with mobility}
          - {id: m2, text: 'User is planning a trip and would like assistance with planning accommodations, transportation, and activities that are wheelchair accessible'}
      - step: 2
        memories:
          - {id: m2, text: 'User is planning a trip and would like assistance with planning accommodations, transportation, and activities that are wheelchair accessible', score: 0.4096}
          - {id: m1, text: User has a folding wheelchair and requires assistance with mobility, score: 0.3595}
    elapsed: [49.38, 0.02]
