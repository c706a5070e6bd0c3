version: 1
fingerprint: dcb8d1dfc48cba0d
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-several-facts-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"I work as a surveyor. I own a tandem. I speak Welsh."}],"infer":false,"user_id":"memcontract-several-facts-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"d6818882-734a-46da-8eb2-23ff50234b26","memory":"I work as a surveyor. I own a tandem. I speak Welsh.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-several-facts-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"d6818882-734a-46da-8eb2-23ff50234b26","memory":"I work as a surveyor. I own a tandem. I speak Welsh.","hash":"2719011f48d8cf07af34d4084653a0fa","metadata":null,"created_at":"2026-12-25T16:10:29.940485+00:00","updated_at":"2026-12-25T16:10:29.940485+00:00","user_id":"memcontract-several-facts-00000000000000000000","role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-several-facts-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"d6818882-734a-46da-8eb2-23ff50234b26","memory":"I work as a surveyor. I own a tandem. I speak Welsh.","hash":"2719011f48d8cf07af34d4084653a0fa","metadata":null,"created_at":"2026-12-25T16:10:29.940485+00:00","updated_at":"2026-12-25T16:10:29.940485+00:00","user_id":"memcontract-several-facts-00000000000000000000","role":"user"}]}'
