version: 1
fingerprint: 0d695a3de4835104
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
      body: '{"items":[{"content":"user: I live in Leipzig."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:32.622594+00:00","updated_at":"2026-12-25T06:15:32.622594+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"01412860-3e5f-4c2e-8d63-309d09ee2f31","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:32.622594+00:00","updated_at":"2026-12-25T06:15:32.622594+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"01412860-3e5f-4c2e-8d63-309d09ee2f31","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:32.622594+00:00","updated_at":"2026-12-25T06:15:35.296943+00:00","completed_at":"2026-12-25T06:15:35.296943+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"01412860-3e5f-4c2e-8d63-309d09ee2f31","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"bank_id":"memcontract-moved-house-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:32.622594+00:00","updated_at":"2026-12-25T06:15:35.296943+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"01412860-3e5f-4c2e-8d63-309d09ee2f31","task_type":"retain","operation_id":"01412860-3e5f-4c2e-8d63-309d09ee2f31","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:32.622594+00:00","updated_at":"2026-12-25T06:15:35.296943+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:34.893478+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}}]}'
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
        string: '{"items":[{"id":"2fe617df-5d27-4c0c-9d1a-1c34d86f0b29","text":"user: I live in Leipzig.","context":"","date":"2026-12-25T06:15:34.569860+00:00","fact_type":"world","document_id":"41263713-fba1-4d61-be9d-c98faa379ce0","mentioned_at":"2026-12-25T06:15:34.569860+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-moved-house-00000000000000000000_41263713-fba1-4d61-be9d-c98faa379ce0_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:34.748566+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-moved-house-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"content":"user: I moved to Trieste, so I live in Trieste now."}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:36.054585+00:00","updated_at":"2026-12-25T06:15:36.054585+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"3c965d3f-f7a4-4bf3-bc0b-bb1f15eb9387","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:36.054585+00:00","updated_at":"2026-12-25T06:15:37.587958+00:00","completed_at":"2026-12-25T06:15:37.587958+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"3c965d3f-f7a4-4bf3-bc0b-bb1f15eb9387","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"bank_id":"memcontract-moved-house-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"3c965d3f-f7a4-4bf3-bc0b-bb1f15eb9387","task_type":"retain","operation_id":"3c965d3f-f7a4-4bf3-bc0b-bb1f15eb9387","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.054585+00:00","updated_at":"2026-12-25T06:15:37.587958+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:36.803081+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.054585+00:00","updated_at":"2026-12-25T06:15:37.587958+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:32.622594+00:00","updated_at":"2026-12-25T06:15:35.296943+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"01412860-3e5f-4c2e-8d63-309d09ee2f31","task_type":"retain","operation_id":"01412860-3e5f-4c2e-8d63-309d09ee2f31","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:32.622594+00:00","updated_at":"2026-12-25T06:15:35.296943+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:34.893478+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}}]}'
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
        string: '{"items":[{"id":"f56a783a-8da2-448f-913c-b1d09fd7594c","text":"user: I moved to Trieste, so I live in Trieste now.","context":"","date":"2026-12-25T06:15:36.320790+00:00","fact_type":"world","document_id":"c2e1f9a1-c28b-467e-9d71-8527bf40708b","mentioned_at":"2026-12-25T06:15:36.320790+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-moved-house-00000000000000000000_c2e1f9a1-c28b-467e-9d71-8527bf40708b_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:36.604030+00:00","source_memory_ids":[]},{"id":"2fe617df-5d27-4c0c-9d1a-1c34d86f0b29","text":"user: I live in Leipzig.","context":"","date":"2026-12-25T06:15:34.569860+00:00","fact_type":"world","document_id":"41263713-fba1-4d61-be9d-c98faa379ce0","mentioned_at":"2026-12-25T06:15:34.569860+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-moved-house-00000000000000000000_41263713-fba1-4d61-be9d-c98faa379ce0_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:34.748566+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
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
        string: '{"results":[{"id":"2fe617df-5d27-4c0c-9d1a-1c34d86f0b29","text":"user: I live in Leipzig.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:34.569860+00:00","document_id":"41263713-fba1-4d61-be9d-c98faa379ce0","metadata":{},"chunk_id":"memcontract-moved-house-00000000000000000000_41263713-fba1-4d61-be9d-c98faa379ce0_0","tags":[],"source_fact_ids":null,"scores":{"final":1.0999999747857179,"reranker":null,"semantic":0.4074703278383712,"keyword":0.20000000298023224},"attachments":null},{"id":"f56a783a-8da2-448f-913c-b1d09fd7594c","text":"user: I moved to Trieste, so I live in Trieste now.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:36.320790+00:00","document_id":"c2e1f9a1-c28b-467e-9d71-8527bf40708b","metadata":{},"chunk_id":"memcontract-moved-house-00000000000000000000_c2e1f9a1-c28b-467e-9d71-8527bf40708b_0","tags":[],"source_fact_ids":null,"scores":{"final":0.10999999858900429,"reranker":null,"semantic":0.37997734546661377,"keyword":0.20000000298023224},"attachments":null}],"trace":null,"entities":null,"chunks":null,"source_facts":null,"source_facts_truncated":null}'
