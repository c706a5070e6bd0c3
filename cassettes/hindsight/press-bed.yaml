# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the adapter's options: 401c3010c6dff317
  the scope: cbf5478c5a54f0a6
  step 1: a29a6e6f88ca563c
  the messages of step 1: 3bf8b5b355cda8c6
  step 2: cf12cedf1282b49d
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - {id: m1, text: 'User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}, at: '2026-03-10T09:00:00Z'}
      - step: 2
        memories:
          - {id: m1, text: 'User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}, score: 0.9412, at: '2026-03-10T09:00:00Z'}
    elapsed: [30.47, 0.08]
