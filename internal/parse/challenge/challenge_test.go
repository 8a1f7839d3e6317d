package challenge

import (
	"net/textproto"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

func TestDetect(t *testing.T) {
	article := strings.Repeat("<p>We bake bread each morning.</p>", 60)
	cases := []struct {
		name               string
		status             int
		header, body, want string
	}{
		{"Cloudflare header", 200, "Cf-Mitigated: challenge", "", "Cloudflare"},
		{"Cloudflare page", 503, "", "<html><title>Just a moment...</title>", "Cloudflare"},
		{"Cloudflare block", 403, "", "<title>Attention Required! | Cloudflare</title>" + article, "Cloudflare"},
		{"Vercel", 429, "X-Vercel-Mitigated: challenge", "", "Vercel"},
		{"AWS with no body", 202, "X-Amzn-Waf-Action: Captcha", "", "AWS WAF"},
		{"Akamai", 403, "", "<H1>Access Denied</H1>https&#58;&#47;&#47;errors&#46;edgesuite&#46;net", "Akamai"},
		{"DataDome header", 403, "X-Dd-B: 1", "", "DataDome"},
		{"DataDome JSON", 403, "", `{"url":"https://geo.captcha-delivery.com/x"}`, "DataDome"},
		{"HUMAN", 403, "", `<div id="px-captcha"></div>`, "HUMAN"},
		{"Imperva as 200", 200, "", "<html>Request unsuccessful. Incapsula incident ID: 1", "Imperva"},
		{"SiteGround", 202, "", `<meta http-equiv="refresh" content="0;/.well-known/sgcaptcha/?r=%2F">`, "SiteGround"},
		{"Anubis", 200, "", `<html><script id="anubis_challenge">{}</script>`, "Anubis"},
		{"202 that refreshes", 202, "", `<meta http-equiv="Refresh" content="0; url=/check">`, unknownVendor},
		{"200 that leads to a CAPTCHA", 200, "", `<meta http-equiv=refresh content="0;/captcha"/>`, unknownVendor},
		{"generic title", 200, "", "<title>Checking your browser</title>", unknownVendor},

		{"vendor header on a page", 200, "Cf-Ray: 1", `<script src="/cdn-cgi/challenge-platform/x.js"></script><p>Hi`, ""},
		{"DataDome header on a page", 200, "X-Dd-B: 1", "<p>Hi", ""},
		{"CAPTCHA in a form", 200, "", `<form>Verify you are human<div class="g-recaptcha"></div></form>`, ""},
		{"article that quotes a mark", 200, "", "<p>What is an Incapsula incident ID?" + article, ""},
		{"text file that quotes a mark", 200, "", "Disallow: /_cf_chl_opt", ""},
		{"ordinary refresh", 200, "", `<meta http-equiv="refresh" content="0;url=/30-day-challenge">`, ""},
		{"plain refusal", 403, "", "<h1>Forbidden</h1>", ""},
		{"accepted notification", 202, "", "", ""},
	}
	for _, c := range cases {
		name, value, _ := strings.Cut(c.header, ": ")
		got, found := Detect(&evidence.Exchange{Status: c.status, Header: evidence.Header{name: {value}}, Body: []byte(c.body)})
		if got != c.want || found != (c.want != "") {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, found, c.want)
		}
	}
}

func TestVendorSignsCanMatch(t *testing.T) {
	for _, v := range vendors() {
		for name := range v.Headers {
			if name != textproto.CanonicalMIMEHeaderKey(name) {
				t.Errorf("%s: header %q is not canonical", v.Name, name)
			}
		}
		for _, mark := range slices.Concat(v.Marks, v.RefusalMarks) {
			if text := strings.Join(mark, ""); text == "" || text != strings.ToLower(text) {
				t.Errorf("%s: mark %q is empty or not in lower case", v.Name, mark)
			}
		}
	}
}
