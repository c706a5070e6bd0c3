# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 9915558bad33affb
  step 2: 567b2801e8b068b1
  the messages of step 2: 76649624651587d0
  step 3: 5245b7d79b78637c
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My monthly book budget is 40 euros., reported: false}
        memories:
          - {id: m1, text: My monthly book budget is 40 euros.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'Actually, my monthly book budget is now 65 euros.', reported: false}
        memories:
          - m1
          - {id: m2, text: 'Actually, my monthly book budget is now 65 euros.'}
      - step: 3
        memories:
          - {id: m1, text: My monthly book budget is 40 euros.}
          - {id: m2, text: 'Actually, my monthly book budget is now 65 euros.'}
    elapsed: [0.97, 0.95, 0.19]
