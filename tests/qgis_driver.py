"""Runs in QGIS's own Python: answers one JSON request a line about a project that it keeps open."""

import json
import sys

from qgis.core import (
    QgsApplication,
    QgsCoordinateTransform,
    QgsFeature,
    QgsGeometry,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsPointXY,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtGui import QColor


def named(name):
    return QgsProject.instance().mapLayersByName(name)[0]


def open_project(path):
    assert QgsProject.instance().read(path)
    return {
        layer.name(): layer.isValid() and layer.crs().isValid()
        for layer in QgsProject.instance().mapLayers().values()
    }


def stored_style(path, name):
    layer = QgsVectorLayer(f"{path}|layername={name}", name, "ogr")
    widget = (
        layer.editorWidgetSetup(layer.fields().indexOf("review")).type()
        if name == "rockfalls"
        else None
    )
    return [layer.crs().isValid(), layer.renderer().type(), widget]


def render(scene, picture, width, height):
    project, settings = QgsProject.instance(), QgsMapSettings()
    settings.setLayers(project.layerTreeRoot().checkedLayers())
    settings.setDestinationCrs(project.crs())
    settings.setOutputSize(QSize(width, height))
    settings.setOutputDpi(96)
    settings.setBackgroundColor(QColor("red"))
    settings.setExtent(
        QgsCoordinateTransform(named(scene).crs(), project.crs(), project).transformBoundingBox(
            named(scene).extent()
        )
    )
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job.renderedImage().save(picture)


def change(rockfall, values, commit):
    layer = named("rockfalls")
    layer.startEditing()
    feature = next(layer.getFeatures(f"id = '{rockfall}'"))
    for field, value in values.items():
        layer.changeAttributeValue(feature.id(), layer.fields().indexOf(field), value)
    return layer.commitChanges() if commit else True


def add(lon, lat):
    layer = named("rockfalls")
    feature = QgsFeature(layer.fields())
    feature.setGeometry(QgsGeometry.fromPointXY(QgsPointXY(lon, lat)))
    layer.startEditing()
    return layer.addFeature(feature) and layer.commitChanges()


def count():
    named("rockfalls").reload()
    return len(list(named("rockfalls").getFeatures()))


if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    for line in sys.stdin:
        function, *arguments = json.loads(line)
        print(json.dumps(globals()[function](*arguments)), flush=True)
    QgsProject.instance().clear()
    application.exitQgis()
