package cabinet.host.screens.settings;

import static cabinet.runtime.text.Messages.message;

import cabinet.api.Colors;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.Item;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Styles;
import cabinet.host.widgets.Ui;

/** A row that does something. */
record ButtonRow(String label, String help, Runnable action) implements FormScreen.Row {
    @Override
    public String acceptLabel() {
        return message("options.select");
    }

    @Override
    public String deleteLabel() {
        return "";
    }

    @Override
    public Item draw(Ui ui, String id, Box box) {
        Item item = Parts.card(ui, id, box, Colors.PANEL).onAccept(action);
        ui.canvas().text(label, box.x() + 18, box.centerY(), Styles.ITEM, Colors.TEXT);
        return item;
    }
}
