# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: b6e27829b87dd654
  step 2: 368c09e979cfc929
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'Can you plan a trip for me?', reported: false}
          - {kind: create, id: m2, text: Hello!, reported: false}
          - {kind: create, id: m3, text: I travel with a folding wheelchair., reported: false}
        memories:
          - {id: m1, text: 'Can you plan a trip for me?'}
          - {id: m2, text: Hello!}
          - {id: m3, text: I travel with a folding wheelchair.}
      - step: 2
        memories:
          - {id: m3, text: I travel with a folding wheelchair.}
          - {id: m1, text: 'Can you plan a trip for me?'}
    elapsed: [1.41, 0.15]
