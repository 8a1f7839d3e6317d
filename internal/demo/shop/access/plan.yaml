principals:
  buyer: {headers: {Authorization: Bearer fern_test_buyer_token}}
  other: {headers: {Authorization: Bearer fern_test_other_token}}
  expired: {headers: {Authorization: Bearer fern_test_expired_token}}
  narrow: {headers: {Authorization: Bearer fern_test_narrow_token}}
  revoked: {headers: {Authorization: Bearer fern_test_revoked_token}}
  wrong_audience: {headers: {Authorization: Bearer fern_test_wrong_audience_token}}
  capped: {headers: {Authorization: Bearer fern_test_capped_token}}
  euros: {headers: {Authorization: Bearer fern_test_euros_token}}
  elsewhere: {headers: {Authorization: Bearer fern_test_elsewhere_token}}
  partner: {headers: {Authorization: Bearer fern_test_partner_token}}
  owner: {headers: {Authorization: Bearer fern_test_owner_token}}
