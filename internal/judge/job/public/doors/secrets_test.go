package doors

import (
	"slices"
	"testing"
)

func TestASecretIsToldFromItsLookAlikes(t *testing.T) {
	for _, name := range []string{"password", "newPassword", "otp", "2fa_code", "cardNumber", "cvv2", "X-API-Key", "APIKey", "client_secret", "secret_key", "otp_code", "one-time-code"} {
		if !isSecret(name, "") {
			t.Errorf("%s is a secret", name)
		}
	}
	for _, name := range []string{
		"page_token", "postcode", "voucher_code", "idempotency_key", "payment_token", "saved_card", "card_id", "secret_name", "api_key_id",
		"password_file", "has_password", "token", "code", "pin_code", "confirmation_code", "gift_card_number", "loyalty_card_number", "secretary", "",
	} {
		if isSecret(name, "") {
			t.Errorf("%s is not a secret", name)
		}
	}
	for _, c := range []struct {
		name, description string
		want              bool
	}{
		{"code", "The one-time code that we sent", true},
		{"token", "From the provider, never a card number", false},
		{"secret", "The name of a stored secret", false},
		{"password", "The password of the account with the name of the customer", true},
	} {
		if isSecret(c.name, c.description) != c.want {
			t.Errorf("%s (%s): want %v", c.name, c.description, c.want)
		}
	}
}

func TestOnlyFlagsThatTakeASecretCount(t *testing.T) {
	got := secretFlags("  --api-key KEY  your key\n  --password-stdin\n  --no-password\n  --page-token T\n  --token T  your API token\n")
	if want := []string{"--api-key", "--token"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
