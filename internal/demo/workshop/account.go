package workshop

import (
	"net/http"
	"slices"

	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
	"github.com/doorknock/doorknock/internal/demo/workshop/keys"
)

const sessionCookie = "bw_session"

// signedIn finds who is behind a request for a page, by their session or else their key.
func (k *Kit) signedIn(r *http.Request, permission string) (diary.Actor, bool) {
	by, err := k.admit(r.Header, permission)
	if cookie, missing := r.Cookie(sessionCookie); missing == nil {
		by, err = k.Keys.Admit(cookie.Value, permission)
	}
	return by, err == nil
}

// serveAccount serves the person's record, from which they cancel bookings and give out and take back keys.
func serveAccount(k *Kit) error {
	site := k.Site
	// The page shows what act says it did.
	account := func(pattern string, act func(*http.Request, diary.Actor) string) {
		site.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			page := web.Page{Template: "sign-in", Title: "Sign in", Description: "Sign in to see your bookings.", Private: true}
			if by, known := k.signedIn(r, keys.Account); known {
				result := act(r, by)
				record := k.Diary.Record(by.Account)
				slices.Reverse(record)
				page.Template, page.Title = "account", "Your account"
				page.Content = web.Object{"Result": result, "Bookings": k.Diary.Bookings(by.Account), "Record": record, "Keys": k.Keys.Agents(by.Account)}
			}
			site.Render(w, r, http.StatusOK, page)
		})
	}
	account("GET /account", func(*http.Request, diary.Actor) string { return "" })
	account("POST /account/bookings/{id}/cancel", func(r *http.Request, by diary.Actor) string {
		if _, err := k.Diary.Cancel(by, r.PathValue("id")); err != nil {
			return "Nothing was cancelled: you have no such booking."
		}
		return "Your booking is cancelled."
	})
	account("POST /account/keys", func(_ *http.Request, by diary.Actor) string {
		return "Put this key in your assistant's settings, not in a chat. It is shown once: " + k.Keys.Issue(by.Account)
	})
	account("POST /account/keys/{id}/revoke", func(r *http.Request, by diary.Actor) string {
		k.Keys.Revoke(by.Account, r.PathValue("id"))
		return "The key is revoked."
	})
	site.HandleFunc("POST /account/session", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: sessionCookie, Value: keys.Session, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
		http.Redirect(w, r, "/account", http.StatusSeeOther)
	})
	return nil
}
