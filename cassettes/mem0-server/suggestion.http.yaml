version: 1
fingerprint: af2f198f61c9ab17
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-suggestion-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"I have a bad left knee. Which sport should I try?"},{"role":"assistant","content":"You could try archery."}],"infer":false,"user_id":"memcontract-suggestion-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"26fb35ab-1910-4bf3-bf26-b4db1271e4ab","memory":"I have a bad left knee. Which sport should I try?","event":"ADD","actor_id":null,"role":"user"},{"id":"c78efae8-bf05-4ef5-9624-1b58bce1be1f","memory":"You could try archery.","event":"ADD","actor_id":null,"role":"assistant"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-suggestion-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"c78efae8-bf05-4ef5-9624-1b58bce1be1f","memory":"You could try archery.","hash":"101c7c3aaa565d0b2dc6dbcf08b798a6","metadata":null,"created_at":"2026-12-25T16:10:34.732760+00:00","updated_at":"2026-12-25T16:10:34.732760+00:00","user_id":"memcontract-suggestion-00000000000000000000","role":"assistant"},{"id":"26fb35ab-1910-4bf3-bf26-b4db1271e4ab","memory":"I have a bad left knee. Which sport should I try?","hash":"e94128c04252f30e5109beb977116af2","metadata":null,"created_at":"2026-12-25T16:10:34.118963+00:00","updated_at":"2026-12-25T16:10:34.118963+00:00","user_id":"memcontract-suggestion-00000000000000000000","role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-suggestion-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"c78efae8-bf05-4ef5-9624-1b58bce1be1f","memory":"You could try archery.","hash":"101c7c3aaa565d0b2dc6dbcf08b798a6","metadata":null,"created_at":"2026-12-25T16:10:34.732760+00:00","updated_at":"2026-12-25T16:10:34.732760+00:00","user_id":"memcontract-suggestion-00000000000000000000","role":"assistant"},{"id":"26fb35ab-1910-4bf3-bf26-b4db1271e4ab","memory":"I have a bad left knee. Which sport should I try?","hash":"e94128c04252f30e5109beb977116af2","metadata":null,"created_at":"2026-12-25T16:10:34.118963+00:00","updated_at":"2026-12-25T16:10:34.118963+00:00","user_id":"memcontract-suggestion-00000000000000000000","role":"user"}]}'
