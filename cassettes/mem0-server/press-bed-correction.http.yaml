version: 1
fingerprint: 5bce1f8af1fc123a
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-press-bed-correction-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"messages":[{"role":"user","content":"Bed two gets three sheets of packing, and only rubber-base warm black ink."},{"role":"assistant","content":"Noted."}],"infer":false,"user_id":"memcontract-press-bed-correction-00000000000000000000","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"}}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"49ab3efe-56f8-4dd6-acdf-37222b5e8e5e","memory":"Bed two gets three sheets of packing, and only rubber-base warm black ink.","event":"ADD","actor_id":null,"role":"user"},{"id":"4b622d4c-0da3-417c-bbd1-31af02c839a2","memory":"Noted.","event":"ADD","actor_id":null,"role":"assistant"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-press-bed-correction-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"4b622d4c-0da3-417c-bbd1-31af02c839a2","memory":"Noted.","hash":"3e65e09483df4a05fbbacfda96665129","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"created_at":"2026-12-25T16:10:28.613097+00:00","updated_at":"2026-12-25T16:10:28.613097+00:00","user_id":"memcontract-press-bed-correction-00000000000000000000","role":"assistant"},{"id":"49ab3efe-56f8-4dd6-acdf-37222b5e8e5e","memory":"Bed two gets three sheets of packing, and only rubber-base warm black ink.","hash":"af0fef76bc5859eff8b9cc6fce6e2f69","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"created_at":"2026-12-25T16:10:28.283538+00:00","updated_at":"2026-12-25T16:10:28.283538+00:00","user_id":"memcontract-press-bed-correction-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"messages":[{"role":"user","content":"Change that: bed two gets four sheets of packing from now on."}],"infer":false,"user_id":"memcontract-press-bed-correction-00000000000000000000","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"}}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"f05feac9-e641-4ade-a6e1-50be0d409fec","memory":"Change that: bed two gets four sheets of packing from now on.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-press-bed-correction-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"4b622d4c-0da3-417c-bbd1-31af02c839a2","memory":"Noted.","hash":"3e65e09483df4a05fbbacfda96665129","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"created_at":"2026-12-25T16:10:28.613097+00:00","updated_at":"2026-12-25T16:10:28.613097+00:00","user_id":"memcontract-press-bed-correction-00000000000000000000","role":"assistant"},{"id":"49ab3efe-56f8-4dd6-acdf-37222b5e8e5e","memory":"Bed two gets three sheets of packing, and only rubber-base warm black ink.","hash":"af0fef76bc5859eff8b9cc6fce6e2f69","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"created_at":"2026-12-25T16:10:28.283538+00:00","updated_at":"2026-12-25T16:10:28.283538+00:00","user_id":"memcontract-press-bed-correction-00000000000000000000","role":"user"},{"id":"f05feac9-e641-4ade-a6e1-50be0d409fec","memory":"Change that: bed two gets four sheets of packing from now on.","hash":"dae2de0a6ab2d31b934c7656c7c1ae25","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"created_at":"2026-12-25T16:10:30.085254+00:00","updated_at":"2026-12-25T16:10:30.085254+00:00","user_id":"memcontract-press-bed-correction-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['3.0']
      body: '{"query":"What packing and ink go on bed two?","filters":{"user_id":"memcontract-press-bed-correction-00000000000000000000"},"top_k":5}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"49ab3efe-56f8-4dd6-acdf-37222b5e8e5e","memory":"Bed two gets three sheets of packing, and only rubber-base warm black ink.","hash":"af0fef76bc5859eff8b9cc6fce6e2f69","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"score":0.8358425996209755,"created_at":"2026-12-25T16:10:28.283538+00:00","updated_at":"2026-12-25T16:10:28.283538+00:00","user_id":"memcontract-press-bed-correction-00000000000000000000","role":"user"},{"id":"f05feac9-e641-4ade-a6e1-50be0d409fec","memory":"Change that: bed two gets four sheets of packing from now on.","hash":"dae2de0a6ab2d31b934c7656c7c1ae25","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"score":0.5701096397703681,"created_at":"2026-12-25T16:10:30.085254+00:00","updated_at":"2026-12-25T16:10:30.085254+00:00","user_id":"memcontract-press-bed-correction-00000000000000000000","role":"user"}]}'
