version: 1
fingerprint: ddde47e9416f5899
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-moved-house-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"timestamp":"2026-03-10T09:00:00Z","content":"user: I live in Leipzig."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-moved-house-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:30:22.474162+00:00","updated_at":"2026-12-25T06:30:22.474162+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"29806ab7-6fa4-4a2c-9509-1e3ac0b16fa6","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:30:22.474162+00:00","updated_at":"2026-12-25T06:30:22.474162+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"29806ab7-6fa4-4a2c-9509-1e3ac0b16fa6","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:30:22.474162+00:00","updated_at":"2026-12-25T06:30:44.000580+00:00","completed_at":"2026-12-25T06:30:44.000580+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"29806ab7-6fa4-4a2c-9509-1e3ac0b16fa6","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-moved-house-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"29806ab7-6fa4-4a2c-9509-1e3ac0b16fa6","task_type":"retain","operation_id":"29806ab7-6fa4-4a2c-9509-1e3ac0b16fa6","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:30:22.474162+00:00","updated_at":"2026-12-25T06:30:44.000580+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:30:43.934724+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:30:22.474162+00:00","updated_at":"2026-12-25T06:30:44.000580+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"994428e4-b11c-4927-820b-4e50be50dfa9","text":"User lives in Leipzig | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"6abca0b0-b43c-4359-aceb-89af22694c72","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"Leipzig","chunk_id":"memcontract-moved-house-00000000000000000000_6abca0b0-b43c-4359-aceb-89af22694c72_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:30:43.897931+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"timestamp":"2026-03-10T09:00:00Z","content":"user: I moved to Trieste, so I live in Trieste now."}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-moved-house-00000000000000000000","items_count":1,"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:30:45.987338+00:00","updated_at":"2026-12-25T06:30:45.987338+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"d7ad630e-c7f7-443f-b1dd-8ca14ad93fe2","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:30:45.987338+00:00","updated_at":"2026-12-25T06:30:45.987338+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"d7ad630e-c7f7-443f-b1dd-8ca14ad93fe2","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:30:45.987338+00:00","updated_at":"2026-12-25T06:31:09.746728+00:00","completed_at":"2026-12-25T06:31:09.746728+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"d7ad630e-c7f7-443f-b1dd-8ca14ad93fe2","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-moved-house-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:30:45.987338+00:00","updated_at":"2026-12-25T06:31:09.746728+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"d7ad630e-c7f7-443f-b1dd-8ca14ad93fe2","task_type":"retain","operation_id":"d7ad630e-c7f7-443f-b1dd-8ca14ad93fe2","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:30:45.987338+00:00","updated_at":"2026-12-25T06:31:09.746728+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:31:09.667697+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"29806ab7-6fa4-4a2c-9509-1e3ac0b16fa6","task_type":"retain","operation_id":"29806ab7-6fa4-4a2c-9509-1e3ac0b16fa6","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:30:22.474162+00:00","updated_at":"2026-12-25T06:30:44.000580+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:30:43.934724+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:30:22.474162+00:00","updated_at":"2026-12-25T06:30:44.000580+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"5c8a39c3-ffde-486c-9d33-2cc9bcb00583","text":"User moved to Trieste | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"world","document_id":"b1747fa8-839e-4be2-8aa5-daab146c4397","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"user, Trieste","chunk_id":"memcontract-moved-house-00000000000000000000_b1747fa8-839e-4be2-8aa5-daab146c4397_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:31:09.615081+00:00","source_memory_ids":[]},{"id":"994428e4-b11c-4927-820b-4e50be50dfa9","text":"User lives in Leipzig | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"6abca0b0-b43c-4359-aceb-89af22694c72","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"Leipzig","chunk_id":"memcontract-moved-house-00000000000000000000_6abca0b0-b43c-4359-aceb-89af22694c72_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:30:43.897931+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['3.0']
      body: '{"max_tokens":4096,"query":"Where does the user live?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"5c8a39c3-ffde-486c-9d33-2cc9bcb00583","text":"User moved to Trieste | When: 2026-03-10T09:00:00+00:00 | Involving: user","type":"world","entities":["user","Trieste"],"context":"","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","mentioned_at":"2026-03-10T09:00:00+00:00","document_id":"b1747fa8-839e-4be2-8aa5-daab146c4397","metadata":{},"chunk_id":"memcontract-moved-house-00000000000000000000_b1747fa8-839e-4be2-8aa5-daab146c4397_0","tags":[],"source_fact_ids":null,"scores":{"final":0.9411525165140158,"reranker":null,"semantic":0.47416895627975464,"keyword":0.30000001192092896},"attachments":null},{"id":"994428e4-b11c-4927-820b-4e50be50dfa9","text":"User lives in Leipzig | When: 2026-03-10T09:00:00+00:00 | Involving: user","type":"experience","entities":["Leipzig"],"context":"","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","mentioned_at":"2026-03-10T09:00:00+00:00","document_id":"6abca0b0-b43c-4359-aceb-89af22694c72","metadata":{},"chunk_id":"memcontract-moved-house-00000000000000000000_6abca0b0-b43c-4359-aceb-89af22694c72_0","tags":[],"source_fact_ids":null,"scores":{"final":0.09411525165140155,"reranker":null,"semantic":0.4506882429122925,"keyword":0.30000001192092896},"attachments":null}],"trace":null,"entities":{"user":{"entity_id":"351a742b-2f6f-488d-8645-af8788fdc8df","canonical_name":"user","observations":[]},"Trieste":{"entity_id":"7e101aff-760a-4f1e-8a11-96f85f7d5041","canonical_name":"Trieste","observations":[]},"Leipzig":{"entity_id":"10c839cd-3669-4d5d-b5e3-6d256df9e29f","canonical_name":"Leipzig","observations":[]}},"chunks":null,"source_facts":null,"source_facts_truncated":null}'
