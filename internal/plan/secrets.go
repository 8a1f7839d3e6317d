package plan

import "strings"

// Secrets returns the values that must never be stored or shown.
func (p *Plan) Secrets() []string {
	var secrets []string
	for _, principal := range p.Principals {
		for _, value := range principal.Headers {
			secrets = append(secrets, value[strings.LastIndexByte(value, ' ')+1:])
		}
	}
	return secrets
}

// WithoutSecrets returns a copy in which mask stands for each credential.
func (p *Plan) WithoutSecrets(mask string) *Plan {
	masked := *p
	masked.Principals = make(map[string]Principal, len(p.Principals))
	for name, principal := range p.Principals {
		headers := make(map[string]string, len(principal.Headers))
		for field := range principal.Headers {
			headers[field] = mask
		}
		principal.Headers = headers
		masked.Principals[name] = principal
	}
	return &masked
}
