# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
  the scope: cbf5478c5a54f0a6
  step 1: a29a6e6f88ca563c
  the messages of step 1: 3bf8b5b355cda8c6
  step 2: 567b2801e8b068b1
  the messages of step 2: 8c571fc49aa2e3a2
  step 3: 12acd97ee2eeb970
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.'}
          - {kind: create, id: m2, text: Noted.}
        memories:
          - {id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}}
          - {id: m2, text: Noted., metadata: {group: letterpress_shop, press_id: press-bed-letter-2}}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m3, text: 'Change that: bed two gets four sheets of packing from now on.'}
        memories:
          - m1
          - m2
          - {id: m3, text: 'Change that: bed two gets four sheets of packing from now on.', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}}
      - step: 3
        memories:
          - {id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}, score: 0.8358}
          - {id: m3, text: 'Change that: bed two gets four sheets of packing from now on.', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}, score: 0.5701}
    elapsed: [1.99, 1.86, 0.5]
