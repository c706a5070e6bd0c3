# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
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
          - {kind: create, id: m1, text: My monthly book budget is 40 euros.}
        memories:
          - {id: m1, text: My monthly book budget is 40 euros.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'Actually, my monthly book budget is now 65 euros.'}
        memories:
          - m1
          - {id: m2, text: 'Actually, my monthly book budget is now 65 euros.'}
      - step: 3
        memories:
          - {id: m1, text: My monthly book budget is 40 euros., score: 0.7621}
          - {id: m2, text: 'Actually, my monthly book budget is now 65 euros.', score: 0.7531}
    elapsed: [4.14, 1.74, 0.68]
