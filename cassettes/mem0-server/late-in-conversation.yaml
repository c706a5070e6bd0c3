# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: b6e27829b87dd654
  step 2: 368c09e979cfc929
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: Hello!}
          - {kind: create, id: m2, text: 'Hello. How can I help?'}
          - {kind: create, id: m3, text: 'Can you plan a trip for me?'}
          - {kind: create, id: m4, text: 'Of course. Is there anything that I should know?'}
          - {kind: create, id: m5, text: I travel with a folding wheelchair.}
        memories:
          - {id: m1, text: Hello!}
          - {id: m2, text: 'Hello. How can I help?'}
          - {id: m3, text: 'Can you plan a trip for me?'}
          - {id: m4, text: 'Of course. Is there anything that I should know?'}
          - {id: m5, text: I travel with a folding wheelchair.}
      - step: 2
        memories:
          - {id: m5, text: I travel with a folding wheelchair., score: 0.4295}
          - {id: m3, text: 'Can you plan a trip for me?', score: 0.2898}
          - {id: m1, text: Hello!, score: 0.1267}
    elapsed: [5.71, 0.35]
