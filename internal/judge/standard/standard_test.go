package standard

import "testing"

func TestPaysByName(t *testing.T) {
	var strict Standard
	strict.Pay.Words, strict.Pay.CheckoutWords = []string{"pay", "payment"}, []string{"checkout"}
	for _, test := range []struct {
		name            string
		transacts, want bool
	}{
		{"pay_checkout", true, true},
		{"bookAndPay", true, true},
		{"settle_invoice", false, true},
		{"completeCheckout", false, false},
		{"/checkout/{payment_id}/complete", true, false},
		{"order_papaya", true, false},
	} {
		if got := strict.PaysByName(test.name, test.transacts); got != test.want {
			t.Errorf("%+v: got %t", test, got)
		}
		if !(Standard{}).PaysByName(test.name, test.transacts) {
			t.Errorf("an empty standard refuses %s", test.name)
		}
	}
}
