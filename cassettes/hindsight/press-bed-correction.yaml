# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the adapter's options: 401c3010c6dff317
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
          - {kind: create, id: m1, text: 'User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - {id: m1, text: 'User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}, at: '2026-03-10T09:00:00Z'}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'User prefers to use bed two for printing | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - m1
          - {id: m2, text: 'User prefers to use bed two for printing | When: 2026-03-10T09:00:00+00:00 | Involving: user', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}, at: '2026-03-10T09:00:00Z'}
      - step: 3
        memories:
          - {id: m2, text: 'User prefers to use bed two for printing | When: 2026-03-10T09:00:00+00:00 | Involving: user', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}, score: 0.9412, at: '2026-03-10T09:00:00Z'}
          - {id: m1, text: 'User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user', metadata: {group: letterpress_shop, press_id: press-bed-letter-2}, score: 0.09412, at: '2026-03-10T09:00:00Z'}
    elapsed: [1.29, 22.56, 0.08]
