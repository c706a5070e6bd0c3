# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
  the scope: cbf5478c5a54f0a6
  step 1: a29a6e6f88ca563c
  the messages of step 1: 3bf8b5b355cda8c6
  step 2: cf12cedf1282b49d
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
        memories:
          - {id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}, score: 0.8358}
    elapsed: [2.11, 0.85]
